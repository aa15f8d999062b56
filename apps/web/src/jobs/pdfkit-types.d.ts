// PDFKit brings no types. These are for the little that the site itself uses.
declare module "pdfkit" {
  export class PDFDocument {
    addPage(options?: object): this;
  }
  export function registerStdFonts(...fonts: unknown[]): void;
}
declare module "pdfkit/standard-fonts/*" {
  const font: unknown;
  export default font;
}
