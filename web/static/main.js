// The pages' scripts. They carry clicks to the server and its answers to the screen, and know no rules.

import "./clicks.js";
import "./controls.js";
import "./odds.js";
import "./timeline.js";
import { watch } from "./live.js";

watch();
