import spartan from "@fontsource/league-spartan/files/league-spartan-latin-400-normal.woff";
import spartanBold from "@fontsource/league-spartan/files/league-spartan-latin-700-normal.woff";
import vollkorn from "@fontsource/vollkorn/files/vollkorn-latin-400-normal.woff";
import vollkornBold from "@fontsource/vollkorn/files/vollkorn-latin-700-normal.woff";
import type { PdfFont } from "edgewise";

const faces = [
  { family: "Vollkorn", bold: false, url: vollkorn },
  { family: "Vollkorn", bold: true, url: vollkornBold },
  { family: "League Spartan", bold: false, url: spartan },
  { family: "League Spartan", bold: true, url: spartanBold },
];
const loaded = new Map<string, Promise<PdfFont | undefined>>();

async function load({ family, bold, url }: (typeof faces)[number]): Promise<PdfFont | undefined> {
  try {
    const bytes = await (await fetch(url)).arrayBuffer();
    const face = new FontFace(family, bytes, {
      weight: bold ? "700" : "400",
      featureSettings: '"lnum"',
    });
    const scope = "document" in globalThis ? document : (globalThis as unknown as Document);
    scope.fonts.add(await face.load());
    return { family, bold, bytes: new Uint8Array(bytes) };
  } catch {
    return undefined; // Each style names other fonts to fall back on.
  }
}

/** For the page or the worker that calls it. The usual look needs only one family. */
export async function loadFonts(look?: string): Promise<PdfFont[]> {
  const wanted = faces.filter(({ family }) => look !== "ink" || family === "Vollkorn");
  for (const face of wanted) if (!loaded.has(face.url)) loaded.set(face.url, load(face));
  const fonts = await Promise.all(wanted.map(async (face) => loaded.get(face.url)));
  return fonts.filter((font) => font !== undefined);
}
