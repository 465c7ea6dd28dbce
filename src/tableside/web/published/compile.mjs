// Run by bytecode.py, in a folder that has the runtime's files.

import { readFileSync } from "node:fs";
import { startPython } from "./python.mjs";

const python = await startPython(`${process.cwd()}/`, (name) => readFileSync(name));
python.mountNodeFS("/folder", process.cwd());
python.runPython(`
import tableside.web.published.worker
from tableside.web.published.bytecode import add_bytecode
add_bytecode("/folder")`);
