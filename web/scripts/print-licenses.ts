/** Prints the licences that go with a binary. Usage: print-licenses.ts PACKAGE TARGET */

import { rustLicences } from "./licenses.ts";

console.log(rustLicences(process.argv[2], process.argv[3]));
