import primes from "temml/dist/Temml.woff2?subset";
import { addFont } from "./fonts.ts";

// In a maths font the prime is already raised, and as a superscript it would be a speck.
addFont("Gap Lab Primes", primes);
