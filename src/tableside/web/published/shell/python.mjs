// Pyodide, with Tableside and its libraries on the path.

import { loadPyodide } from "./pyodide.mjs";

export async function startPython(indexURL, read) {
  const [python, libraries, application] = await Promise.all([loadPyodide({ indexURL }), read("libraries.zip"), read("application.zip")]);
  python.FS.writeFile("/libraries.zip", libraries);
  python.FS.writeFile("/application.zip", application);
  python.runPython(`
import sys, zipfile
zipfile.ZipFile("/application.zip").extractall("/application")
sys.path[:0] = ["/application", "/libraries.zip"]`);
  return python;
}
