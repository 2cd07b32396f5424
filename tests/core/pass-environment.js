// Emscripten hides Node's environment from getenv, and the tests read GAPLAB_SCENARIOS.
Module.preRun = () => Object.assign(ENV, process.env);
