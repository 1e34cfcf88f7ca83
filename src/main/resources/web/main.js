// Unpacks what the page holds, and shows it. Until then, and if that fails, it reads as plain prose.

import { takePieces } from "./dom.js";
import { showLesson } from "./lesson.js";
import { showLibrary } from "./library.js";
import { applyTheme } from "./shell.js";

/** @param {string} name */
function unpack(name) {
  const text = atob(document.getElementById(`packed-${name}`)?.textContent ?? "");
  const bytes = Uint8Array.from(text, (it) => it.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/**
 * @param {string} face
 * @param {string} family
 * @param {string} weight
 */
async function addFont(face, family, weight) {
  try {
    const font = new FontFace(family, await unpack(face).arrayBuffer(), { weight });
    document.fonts.add(await font.load());
  } catch (refusal) {
    // A browser may be set to take no fonts from pages. Its own are then fitted to the same widths.
    console.warn(refusal);
  }
}

async function start() {
  applyTheme();
  document.body.className = "loading";
  try {
    /** @type {[Lesson | Index, ...unknown[]]} */
    const [data] = await Promise.all([
      unpack("data").json(),
      addFont("sans", "CacheScope Sans", "400"),
      addFont("bold", "CacheScope Sans", "600"),
      addFont("mono", "CacheScope Mono", "400"),
    ]);
    document.body.className = data.kind;
    switch (data.kind) {
      case "lesson":
        return showLesson(data, takePieces());
      case "index":
        return showLibrary(data);
    }
  } finally {
    document.body.classList.remove("loading");
  }
}

start();
