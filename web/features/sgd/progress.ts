import { Predictions } from "../course/predictions.ts";

/** A guess is the number of a choice, counted from 1. */
export const sgdPredictions = new Predictions("sgd");
