// Writes the committed bundles. With --check, fails if any of them is out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const served = "../static/player";
const bundles = {
  [`${served}/core.js`]: "src/core/main.ts",
  [`${served}/core.css`]: "src/styles/core.css",
  [`${served}/notice.css`]: "src/styles/notice.css",
  [`${served}/embed.js`]: "src/embed.ts",
  "../../tests/player/rules/twin.js": "src/twin.ts",
};
// A part is one script, and may have styles of the same name.
for (const file of readdirSync("src/parts")) {
  bundles[`${served}/${file.replace(/\.ts$/, ".js")}`] = `src/parts/${file}`;
}

for (const [path, source] of Object.entries(bundles)) {
  const [{ text }] = buildSync({
    entryPoints: [source],
    bundle: true,
    minify: true,
    write: false,
    // Ads run in web views as old as iOS 13's.
    target: source.endsWith(".css") ? ["ios13", "chrome61"] : "es2017",
  }).outputFiles;
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is out of date: run ./run bundle and commit the result.`);
    process.exitCode = 1;
  }
}
