
// The timeline. Each lane is drawn in seconds, so zooming only changes its view box.

function timeline(picture) {
  const [origin, length, ...first] = ["origin", "length", "start", "end"].map((key) => +picture.dataset[key]);
  const steps = picture.dataset.steps.split(" ").map(Number);
  const [axis, brush] = ["#axis", "#brush"].map(one);
  const lanes = all("svg", picture);
  let [start, end] = first;

  const utc = (at) => new Date((origin + at) * 1000).toUTCString().split(" ");
  const day = (at) => `${utc(at)[2]} ${utc(at)[1]}`;
  const time = (at) => utc(at)[4];

  // A view that the reader chose also narrows the findings and the tables.
  function show(from, to, narrows = true) {
    const span = Math.round(Math.min(Math.max(to - from, 20), length));
    start = Math.round(Math.min(Math.max((from + to - span) / 2, 0), length - span));
    end = start + span;
    for (const lane of lanes) lane.setAttribute("viewBox", `${start} 0 ${span} 24`);
    const step = steps.find((step) => span / step < 10) ?? length;
    axis.replaceChildren();
    for (let at = Math.ceil((origin + start) / step) * step - origin; at < end; at += step) {
      const tick = axis.appendChild(document.createElement("span"));
      tick.style.left = `${((at - start) / span) * 100}%`;
      tick.textContent = (origin + at) % 86400 ? time(at).slice(0, step < 60 ? 8 : 5) : day(at);
    }
    one("#range").textContent = `${day(start)} ${time(start)} to ${day(end)} ${time(end)}`;
    zoomedTime = narrows && span < length ? [origin + start, origin + end] : null;
    filter();
  }

  const move = (left, right) => show(start + left * (end - start), end + right * (end - start));
  const actions = {
    first: () => show(...first, false),
    all: () => show(0, length),
    in: () => move(0.25, -0.25),
    out: () => move(-0.5, 0.5),
    left: () => move(-0.2, -0.2),
    right: () => move(0.2, 0.2),
  };
  const keys = { 0: "first", "+": "in", "=": "in", "-": "out", ArrowLeft: "left", ArrowRight: "right" };
  for (const button of all("[data-zoom]")) button.addEventListener("click", actions[button.dataset.zoom]);
  picture.addEventListener("dblclick", actions.first);
  picture.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[keys[event.key]]();
  });

  // Dragging, in pixels from the left edge of the axis.
  let anchor = null;
  const pixel = (event) => Math.min(Math.max(event.clientX - axis.getBoundingClientRect().left, 0), axis.clientWidth);
  picture.addEventListener("dragstart", (event) => event.preventDefault());
  picture.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && event.pointerType !== "touch" && event.target.closest("svg")) anchor = pixel(event);
  });
  addEventListener("pointermove", (event) => {
    if (anchor === null) return;
    const width = Math.abs(pixel(event) - anchor);
    brush.hidden = width < 5;
    brush.style.cssText = `left:${axis.offsetLeft + Math.min(anchor, pixel(event))}px;width:${width}px`;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (!brush.hidden && type === "pointerup") {
        const ends = [anchor, pixel(event)].map((x) => x / axis.clientWidth);
        move(Math.min(...ends), Math.max(...ends) - 1);
        // The click that ends a drag must not follow a link.
        const swallow = (click) => click.preventDefault();
        picture.addEventListener("click", swallow);
        setTimeout(() => picture.removeEventListener("click", swallow));
      }
      anchor = null;
      brush.hidden = true;
    });
  }

  // One finger pans and two zoom. Each keeps the second that it first touched under it.
  const fingers = new Map();
  const share = (event) => pixel(event) / axis.clientWidth;
  picture.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") return;
    fingers.set(event.pointerId, { share: share(event), second: start + share(event) * (end - start) });
  });
  picture.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.get(event.pointerId).share = share(event);
    const [a, b] = fingers.values();
    const span = b ? Math.abs((b.second - a.second) / (b.share - a.share)) : end - start;
    const from = a.second - a.share * span;
    const hasMoved = b || Math.abs(from - start) > span / 100;
    if (hasMoved && Number.isFinite(span)) show(from, from + span);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => fingers.delete(event.pointerId));

  // The keyboard can reach a bar that is out of view.
  picture.addEventListener("keyup", ({ key, target }) => {
    if (key !== "Tab" || !target.matches("svg a")) return;
    const { x, width } = target.getBBox();
    if (x > end || x + width < start) show(x - (end - start) / 2, x + (end - start) / 2, zoomedTime !== null);
  });
}
if (one("#picture")) timeline(one("#picture"));
