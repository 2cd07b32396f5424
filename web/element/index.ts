import "../conjectures/conjecture.ts";
import "../exercises/exercise.ts";
import primes from "temml/dist/Temml.woff2?subset";
import "../export/export.ts";
import { addFont } from "../kit/fonts.ts";
import "../share/share.ts";
import "./lab.ts";

// In a maths font the prime is already raised, and as a superscript it would be a speck.
addFont("Gap Lab Primes", primes);
