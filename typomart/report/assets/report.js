// Draws the figures, and searches the list of languages. Text only ever enters as text.
"use strict";

const PNG_SCALE = 3;
const LEGEND_COLUMN_WIDTH = 170;

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function distinct(rows, column) {
  return [...new Set(rows.map((row) => row[column]))].filter((value) => value !== null);
}

// A language's two proportions in one row.
function paired(rows, column, x, y) {
  const ys = new Map(rows.filter((r) => r[column] === y).map((r) => [r.language, r.proportion]));
  return rows
    .filter((row) => row[column] === x && ys.has(row.language))
    .map(({ [column]: _, proportion, ...rest }) => (
      { ...rest, x_feature: x, x: proportion, y_feature: y, y: ys.get(rest.language) }
    ));
}

// Each menu offers what the menus before it have left.
function chosenRows(rows, menus) {
  let offered = rows;
  menus.forEach(({ column, select, default: preferred }, i) => {
    const isPair = menus[i - 1]?.column === column;
    if (!isPair) offered = rows;
    const values = distinct(offered, column);
    const value = [select.value, preferred].find((v) => values.includes(v)) ?? values[0];
    select.replaceChildren(...values.map((v) => new Option(v, v, false, v === value)));
    rows = isPair
      ? paired(offered, column, menus[i - 1].select.value, value)
      : offered.filter((row) => row[column] === value);
  });
  return rows;
}

// A chart's usermeta says how it fits the page. {column} in a title stands for that column's value.
function fitted(chart, rows, available) {
  const spec = JSON.parse(JSON.stringify(CHARTS[chart]), (key, value) =>
    ["title", "text", "subtitle"].includes(key) && typeof value === "string"
      ? value.replace(/\{(\w+)\}/g, (_, column) => rows[0]?.[column] ?? "")
      : value);
  const { min_width = 320, aspect, line_for, line_height } = spec.usermeta;
  const width = Math.max(min_width, available);
  const height = line_for ? line_height * distinct(rows, line_for).length : width * aspect;
  const legend = { ...CHARTS.config.legend, columns: Math.floor(width / LEGEND_COLUMN_WIDTH) };
  return {
    ...spec,
    width,
    height: spec.height ?? height,
    autosize: { type: "fit-x", contains: "padding" },
    config: { ...CHARTS.config, legend },
    data: { values: structuredClone(rows) },
    datasets: { land: [LAND] },
  };
}

function csv(rows) {
  const quoted = (value) => {
    if (typeof value !== "string") return value ?? "";
    // The apostrophe keeps a spreadsheet from running the text as a formula.
    return `"${(/^ *[=+\-@\t\r]/.test(value) ? "'" : "") + value.replaceAll('"', '""')}"`;
  };
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  return lines.map((line) => line.map(quoted).join(",") + "\n").join("");
}

function setUpFigure(figure) {
  const { chart, columns, rows: packed, choices } = JSON.parse(figure.textContent);
  const all = packed.map((row) => Object.fromEntries(row.map((value, i) => [columns[i], value])));
  const menus = choices.map((choice) => ({ ...choice, select: element("select", { onchange: draw }) }));
  const canvas = element("div");
  const frame = element("div", { className: "scroll" }, canvas);
  let rows, embedded, width;

  async function draw() {
    rows = chosenRows(all, menus);
    for (const part of figure.parentNode.querySelectorAll("[data-for]")) {
      part.hidden = part.dataset.for !== menus[0].select.value;
    }
    width = frame.clientWidth;
    embedded?.finalize();
    embedded = await vegaEmbed(canvas, fitted(chart, rows, width), {
      mode: "vega-lite", renderer: "svg", actions: false,
    });
    embedded.view.addEventListener("click", (_, item) => {
      const code = item?.mark.role === "mark" && item.datum.language;
      if (code) location.href = `${document.body.dataset.root}languages/language-${code}.html`;
    });
  }

  const files = {
    svg: async () => new Blob([await embedded.view.toSVG()], { type: "image/svg+xml" }),
    png: async () => {
      const picture = await embedded.view.toCanvas(PNG_SCALE);
      return new Promise((resolve) => picture.toBlob(resolve));
    },
    csv: () => new Blob([csv(rows)], { type: "text/csv" }),
  };
  const buttons = Object.entries(files).map(([type, make]) => element("button", {
    async onclick() {
      const name = [chart, ...menus.map((menu) => menu.select.value)].join("-");
      element("a", { href: URL.createObjectURL(await make()), download: `${name}.${type}` }).click();
    },
  }, type.toUpperCase()));

  figure.style.maxWidth = `${CHARTS[chart].usermeta.max_width ?? 9999}px`;
  figure.append(
    element("div", { className: "controls" },
      ...menus.map((menu) => element("label", {}, `${menu.label} `, menu.select)),
      element("span", { className: "save" }, "Save", ...buttons)),
    frame,
  );
  draw();
  addEventListener("resize", () => frame.clientWidth !== width && draw());
}

function setUpSearch(input) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const rows = [...document.querySelectorAll("#searched tbody tr")];
  const texts = rows.map((row) => plain([...row.cells].map((cell) => cell.textContent).join(" ")));
  input.oninput = () => {
    const words = plain(input.value).split(/\s+/);
    rows.forEach((row, i) => (row.hidden = !words.every((word) => texts[i].includes(word))));
    const n = rows.filter((row) => !row.hidden).length;
    document.getElementById("matches").value = `${n} of ${rows.length}`;
  };
  input.oninput();
}

document.querySelectorAll("figure").forEach(setUpFigure);
document.querySelectorAll("#search").forEach(setUpSearch);
