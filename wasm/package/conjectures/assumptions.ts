import { assumptionDefaults } from "#core/facts.js";

/** What every scenario of a hunt must satisfy. One that is false leaves the hunter free. */
export interface Assumptions {
  /** The data are i.i.d. */
  iid: boolean;
  /** The algorithm is the Gibbs algorithm with the scenario's Q and λ. */
  gibbs: boolean;
  /** The algorithm ignores the order of the data. */
  orderBlind: boolean;
  /** No mass is 0: not of the data, the algorithm's output, a reference or the focus. */
  fullSupport: boolean;
  /** The loss is in [0, 1]. */
  unitLoss: boolean;
  /** Q is a probability measure. */
  probabilityQ: boolean;
  /** Q does not depend on the data, nor P_S on the model. */
  fixedReferences: boolean;
}

export const defaultAssumptions: Readonly<Assumptions> = Object.freeze(assumptionDefaults);

export const assumptionNames = Object.keys(defaultAssumptions) as (keyof Assumptions)[];
