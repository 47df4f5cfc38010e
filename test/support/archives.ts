import { buffer } from 'node:stream/consumers';
import { crc32, deflateRawSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { CLI, ROOT, start } from './cli.ts';
import { tempDir } from './files.ts';

type Members = Record<string, string | Buffer>;

export function tar(members: Members) {
  const archive = pack();
  for (const [name, content] of Object.entries(members)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive);
}

function fields(widths: string, ...values: number[]) {
  return Buffer.concat(
    values.map((value, i) => {
      const bytes = Buffer.alloc(Number(widths[i]));
      bytes.writeUIntLE(value, 0, bytes.length);
      return bytes;
    }),
  );
}

export function zip(members: Members, checksumError = 0) {
  let files = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [member, text] of Object.entries(members)) {
    const [name, content, packed] = [Buffer.from(member), Buffer.from(text), deflateRawSync(text)];
    const about = fields(
      '222444422',
      20,
      0,
      8,
      0,
      (crc32(content) ^ checksumError) >>> 0,
      packed.length,
      content.length,
      name.length,
      0,
    );
    directory = Buffer.concat([
      directory,
      fields('42', 0x02014b50, 20),
      about,
      fields('22244', 0, 0, 0, 0, files.length),
      name,
    ]);
    files = Buffer.concat([files, fields('4', 0x04034b50), about, name, packed]);
  }
  const count = Object.keys(members).length;
  return Buffer.concat([
    files,
    directory,
    fields('4422442', 0x06054b50, 0, count, count, directory.length, files.length, 0),
  ]);
}

/** A workbook of these sheets, with texts inline, as programs other than Excel write them. */
export function xlsx(sheets: Record<string, (string | number)[][]>) {
  const cell = (value) =>
    typeof value === 'number' ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const each = (render) => Object.keys(sheets).map(render).join('');
  return zip({
    'xl/workbook.xml': `<workbook>${each((name, i) => `<sheet name="${name}" r:id="r${i}"/>`)}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<R>${each((_, i) => `<Relationship Id="r${i}" Target="/xl/${i}.xml"/>`)}</R>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, i) => [
        `xl/${i}.xml`,
        `<sheetData>${rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData>`,
      ]),
    ),
  });
}

/** The most memory that a real build takes to count this file. */
export async function peakMebibytes(path: string) {
  const args = ['--import', `${ROOT}/bench/report-peak.mjs`, CLI, 'build', '--lang', 'es', '--until', 'count'];
  const { status, stderr } = await start(process.execPath, [...args, '--input', path], { cwd: tempDir() }).ended;
  if (status !== 0) throw new Error(stderr);
  return Number(/peak (\d+)/.exec(stderr)[1]) / 1024;
}
