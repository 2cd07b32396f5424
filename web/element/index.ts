import mathFont from "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2?subset";
import "../conjectures/conjecture.ts";
import "../exercises/exercise.ts";
import primes from "temml/dist/Temml.woff2?subset";
import "../export/export.ts";
import { addFont } from "../kit/fonts.ts";
import "../share/share.ts";
import "./lab.ts";

// Many phones and Linux desktops have no font that can set MathML.
addFont("Gap Lab Math", mathFont);
addFont("Gap Lab Primes", primes);
