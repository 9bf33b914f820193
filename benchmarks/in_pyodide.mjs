// Run a Python script of this clone in Pyodide, under Node. webassembly.py uses it.
//
// node benchmarks/in_pyodide.mjs ENGINE.wasm|interpreted LIBRARIES SCRIPT [ARGUMENTS...]

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [engine, libraries, ...command] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { HEXSTEAD_INTERPRETED_OK: "1" } });
pyodide.mountNodeFS("/clone", fileURLToPath(new URL("..", import.meta.url)));
pyodide.mountNodeFS("/libraries", libraries);
if (engine !== "interpreted") {
  const [folder] = pyodide.pyimport("site").getsitepackages();
  pyodide.FS.writeFile(`${folder}/hexstead_engine.so`, readFileSync(engine));
  pyodide.pyimport("hexstead_engine");
}

pyodide.globals.set("command", pyodide.toPy(command));
pyodide.globals.set("cpu_seconds", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
try {
  pyodide.runPython(`
import os, runpy, sys, time
time.process_time = cpu_seconds  # Pyodide's own reads the wall clock.
os.chdir("/clone")
sys.dont_write_bytecode = True
sys.path += ["/clone/src", "/libraries"]
sys.argv = command
runpy.run_path(command[0], run_name="__main__")
`);
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's source.
  process.exitCode = 1;
}
