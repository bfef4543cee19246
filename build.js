// Writes the committed bundles. With --check, fails if any of them is out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { minify_sync } from "terser";

const runtime = "player/runtime/src";
const served = "player/static/player";
const bundles = {
  [`${served}/core.early.js`]: `${runtime}/early/main.ts`,
  [`${served}/core.js`]: `${runtime}/core/main.ts`,
  [`${served}/core.css`]: `${runtime}/core/styles/core.css`,
  [`${served}/notice.css`]: `${runtime}/core/styles/notice.css`,
  [`${served}/embed.js`]: `${runtime}/host/embed.ts`,
  [`${served}/kiosk_worker.js`]: "player/runtime/worker/kiosk_worker.ts",
  [`${served}/screen.js`]: `${runtime}/screen/main.ts`,
  [`${served}/screen.css`]: `${runtime}/screen/screen.css`,
  "tests/player/rules/twin.js": `${runtime}/rules/twin.ts`,
  "tests/player/text/twin.js": `${runtime}/text/twin.ts`,
  "builder/admin_kit/static/admin_kit/builder.js": "builder/frontend/main.ts",
  "builder/admin_kit/static/admin_kit/builder.css": "builder/frontend/main.css",
  "builder/admin_kit/static/admin_kit/studio.js": "builder/frontend/studio/main.tsx",
  "builder/admin_kit/static/admin_kit/studio.css": "builder/frontend/studio/main.css",
};
// A part is any of <name>.part.ts, <name>.early.ts and <name>.css. It imports the scripts beside it.
for (const folder of ["parts", "ads"]) {
  for (const file of readdirSync(`${runtime}/${folder}`, { recursive: true })) {
    if (!/\.(part\.ts|early\.ts|css)$/.test(file)) continue;
    bundles[`${served}/${basename(file).replace(/(part\.)?ts$/, "js")}`] =
      `${runtime}/${folder}/${file}`;
  }
}
for (const file of readdirSync(`${runtime}/ads/adapters`)) {
  bundles[`${served}/ad_${file.replace(/\.ts$/, ".js")}`] = `${runtime}/ads/adapters/${file}`;
}

function target(source) {
  if (!source.startsWith(runtime)) return "safari17";
  // Ads run in web views as old as iOS 13's.
  return source.endsWith(".css") ? ["ios13", "chrome61"] : "es2018";
}

// These members are shortened alike in all of a game's bundles. List no name that the browser, an
// ad network, the config, a call or saved data also uses, and none that is looked up by a string.
const OWN_MEMBERS = `advance afterFit alarm armed arrangeIcons began boot cancelEffect cancelTurn
  clockRuns config dealFaces drawFace drawn emit fire fireTriggers firstLevel flipTime frozen happenings holds
  linger listeners nextAlarm outcomeOf quietFor revealed runClock settleMove shuffle timers
  variables copyOf dealCards early faceOf flips isFirst onScene pastIntro`.split(/\s+/);
const SHORT_NAMES = "etnirsoaculdhmpfgbwyvkxETNIRSOACULDHMPFGBWYVKX";
const shortening = {
  mangleProps: new RegExp(`^(${OWN_MEMBERS.join("|")})$`),
  mangleCache: Object.fromEntries(OWN_MEMBERS.map((name, at) => [name, SHORT_NAMES[at]])),
};

// A page joins several bundles. Named in one order, their variables save it 400 bytes of gzip.
function shortName(number) {
  const { length } = SHORT_NAMES;
  const rest = number < length ? "" : shortName(Math.floor(number / length) - 1);
  return SHORT_NAMES[number % length] + rest;
}
const renaming = {
  format: { ascii_only: true },
  compress: { passes: 2 },
  mangle: { nth_identifier: { get: shortName } },
};

function build(path, source) {
  const isServed = path.startsWith(served);
  const [{ text }] = buildSync({
    entryPoints: [source],
    bundle: true,
    minify: true,
    write: false,
    target: target(source),
    // The editor imports the studio when it is first opened.
    ...(source.endsWith(".tsx") && { format: "esm" }),
    ...(isServed && shortening),
  }).outputFiles;
  return isServed && path.endsWith(".js") ? `${minify_sync(text, renaming).code}\n` : text;
}

for (const [path, source] of Object.entries(bundles)) {
  const text = build(path, source);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is out of date: run ./run bundle and commit the result.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
  }
}
