import { type InputError, quoted } from "../errors.ts";
import {
  type Expression,
  expressionLimits,
  type Formula,
  type FunctionName,
  functions,
  syntaxError,
} from "./syntax.ts";
import { type Token, tokenise } from "./tokens.ts";

function functionNamed({ text, position }: Token): FunctionName {
  // The paper's logarithms are natural.
  const name = text.toLowerCase().replace(/^log$/, "ln");
  if (!Object.hasOwn(functions, name)) {
    const known = Object.keys(functions).join(", ");
    throw syntaxError(`${quoted(text)} is not one of ${known}; to multiply, write *`, position);
  }
  return name as FunctionName;
}

/** Recursive descent, from the loosest binding to the tightest. */
class Parser {
  private readonly tokens: Token[];
  private readonly end: Token;
  private index = 0;
  private depth = 0;

  constructor(text: string) {
    this.tokens = tokenise(text);
    this.end = { type: "end", text: "", position: text.trimEnd().length };
  }

  formula(): Formula {
    const left = this.sum();
    const relation = this.take("=", "<=", ">=");
    const formula = relation ? { left, relation, right: this.sum() } : { left };
    this.finish();
    return formula;
  }

  expression(): Expression {
    const expression = this.sum();
    this.finish();
    return expression;
  }

  private get next(): Token {
    return this.tokens[this.index] ?? this.end;
  }

  private take<Text extends string>(...symbols: Text[]): Text | undefined {
    const found = symbols.find((symbol) => symbol === this.next.text);
    this.index += found ? 1 : 0;
    return found;
  }

  private finish(): void {
    if (this.next.type !== "end") {
      throw this.unexpected("an operator, such as *,");
    }
  }

  private unexpected(wanted: string): InputError {
    const { type, text, position } = this.next;
    if (text === "<" || text === ">") {
      return syntaxError(`rounding cannot decide a strict inequality: write ${text}=`, position);
    }
    const where = type === "end" ? "at the end" : `before ${quoted(text)}`;
    return syntaxError(`${wanted} is missing ${where}`, position);
  }

  private sum(): Expression {
    let left = this.product();
    for (let operator = this.take("+", "-"); operator; operator = this.take("+", "-")) {
      left = { type: "binary", operator, left, right: this.product() };
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (let operator = this.take("*", "/"); operator; operator = this.take("*", "/")) {
      left = { type: "binary", operator, left, right: this.signed() };
    }
    return left;
  }

  // Every cycle of the recursion passes through here.
  private signed(): Expression {
    if (++this.depth > expressionLimits.nesting) {
      const message = `it is nested more than ${expressionLimits.nesting} deep`;
      throw syntaxError(message, this.next.position);
    }
    const sign = this.take("+", "-");
    const operand = sign ? this.signed() : this.power();
    this.depth--;
    return sign === "-" ? { type: "negate", operand } : operand;
  }

  private power(): Expression {
    const atom = this.atom();
    const left: Expression = this.take("%") ? { type: "percent", operand: atom } : atom;
    return this.take("^") ? { type: "binary", operator: "^", left, right: this.signed() } : left;
  }

  private atom(): Expression {
    const token = this.next;
    if (this.take("(")) {
      const inner = this.sum();
      this.closeBracket();
      return inner;
    }
    if (token.type !== "number" && token.type !== "name") {
      throw this.unexpected("a number");
    }
    this.index++;
    if (token.type === "number") {
      return this.number(token);
    }
    const { text: name, position } = token;
    return this.take("(") ? this.call(token) : { type: "name", name, position };
  }

  private number({ text, position }: Token): Expression {
    const value = Number(text);
    // Either would silently change a support.
    const underflows = value === 0 && /^[^e]*[1-9]/i.test(text);
    if (underflows || value === Infinity) {
      throw syntaxError(`${quoted(text)} is beyond the range of double precision`, position);
    }
    return { type: "number", value, text };
  }

  private call(token: Token): Expression {
    const name = functionNamed(token);
    const takesSeveral = name === "min" || name === "max";
    const operands = [this.sum()];
    while (this.next.text === ",") {
      if (!takesSeveral) {
        const message = `${name} takes one argument; between its brackets, use a decimal point`;
        throw syntaxError(message, this.next.position);
      }
      this.index++;
      operands.push(this.sum());
    }
    if (takesSeveral && operands.length < 2) {
      throw syntaxError(`${name} takes two arguments or more`, token.position);
    }
    this.closeBracket();
    return { type: "call", name, operands };
  }

  private closeBracket(): void {
    if (!this.take(")")) {
      throw this.unexpected("an operator or a closing bracket");
    }
  }
}

/** Throws an `InputError` whose `position` is the character at fault. */
export function parseExpression(text: string): Expression {
  return new Parser(text).expression();
}

/** Reads an expression, or two with `=`, `<=` or `>=` between them. */
export function parseFormula(text: string): Formula {
  return new Parser(text).formula();
}
