// Builds small .xlsx workbooks.
import { strToU8, zipSync } from 'fflate';

/** An object is a cell's own attributes and content, as XML. Style 1 is a date. */
type Cell = string | number | null | { attributes: string; content: string };

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(cell: Cell, address: string) {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${address}" ${cell.attributes}>${cell.content}</c>`;
}

function rowXml(cells: Cell[], at: number) {
  return `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, `${'ABCDEFGH'[column]}${at + 1}`)).join('')}</row>`;
}

/** Each sheet is its rows, or their XML. */
export function workbookOf(sheets: Record<string, Cell[][] | string>): Buffer {
  const names = Object.keys(sheets);
  const each = (xml: (id: number, name: string) => string) => names.map((name, at) => xml(at + 1, name)).join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="styles" Type="${OFFICE}/styles" Target="styles.xml"/>${each((id) => `<Relationship Id="rId${id}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    parts[`xl/worksheets/sheet${at + 1}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
  }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
