// Paints a board's SVG as a PNG. A strict content security policy refuses the SVG as an image, so its few kinds of
// element are painted one by one.

/** The same as the command's. */
const SCALE = 3;
/** iOS refuses a larger canvas. */
const LARGEST_CANVAS = 4096;

/**
 * @param {string} text
 * @returns {Promise<Blob | null>}
 */
export function paint(text) {
  const svg = /** @type {SVGSVGElement} */ (new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg"));
  const side = Math.min(SCALE * Number(svg.getAttribute("width")), LARGEST_CANVAS);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(side / svg.viewBox.baseVal.width, side / svg.viewBox.baseVal.width);
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
  for (const element of svg.children) {
    context.save();
    paintElement(context, /** @type {SVGGraphicsElement} */ (element));
    context.restore();
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SVGGraphicsElement} element
 */
function paintElement(context, element) {
  const text = (/** @type {string} */ name) => element.getAttribute(name) ?? "";
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(text(name)));
  for (const { matrix } of element.transform.baseVal) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  context.globalAlpha = Number(text("opacity") || 1);
  context.fillStyle = text("fill");
  if (element.localName === "rect") {
    context.fillRect(x, y, width, height);
  } else if (element.localName === "text") {
    context.font = `${text("font-weight")} ${text("font-size")}px ${text("font-family")}`;
    context.fillText(element.textContent ?? "", x, y);
  } else if (text("stroke")) {
    Object.assign(context, { strokeStyle: text("stroke"), lineWidth: Number(text("stroke-width")) });
    context.setLineDash(text("stroke-dasharray").split(" ").map(Number).filter(Number.isFinite));
    context.stroke(new Path2D(text("d")));
  } else {
    context.fill(new Path2D(text("d")));
  }
}
