// Fetched only when a PDF is asked for.
import { PDFDocument, registerStdFonts } from "pdfkit";
import helvetica from "pdfkit/standard-fonts/Helvetica";
import helveticaBold from "pdfkit/standard-fonts/HelveticaBold";

registerStdFonts(helvetica, helveticaBold);

export function pdfkitThatCounts(onPage: (page: number) => void): typeof PDFDocument {
  let pages = 0;
  return class extends PDFDocument {
    override addPage(options?: object): this {
      onPage(++pages);
      return super.addPage(options);
    }
  };
}
