// The card editor's tools: adding, replacing, layers, cropping and sharing.

import "./app.js";
import "./gestures.js";
import { find, on } from "./dom.js";
import { share } from "./downloads.js";
import { toast } from "./feedback.js";
import { send } from "./intents.js";
import { cropOf, isCropping, save, select, selected, showCrop, stage } from "./stage.js";

const editor = find("#editor", HTMLElement);
const picker = find("#photo-picker", HTMLInputElement);
const zoom = find("#zoom", HTMLInputElement);

/** Where the picker's photo goes. */
let pickerTarget = "";
/** The elements that were there when the user last added one, so that the new one can be selected. */
let before = /** @type {Set<string> | undefined} */ (undefined);
let lastTap = { time: 0, id: "" };

/** @returns {string} */
function selectedURL() {
  return `/api/v1/card-elements/${selected()?.dataset.element}`;
}

function expectNew() {
  before = new Set([...stage.querySelectorAll("[data-element]")].map(({ id }) => id));
}

/**
 * @param {Iterable<File>} files
 * @param {string} url
 */
async function upload(files, url = `${editor.dataset.card}/photos`) {
  expectNew();
  for (const file of [...files]) {
    if (file.size > Number(editor.dataset.limit)) toast(editor.dataset.tooLarge ?? "");
    else send(`POST ${url}`, { body: await file.arrayBuffer(), text: file.name });
  }
}

/** @param {DataTransfer | null} transfer */
function take(transfer) {
  const text = transfer?.getData("text/plain");
  if (transfer?.files.length) return upload(transfer.files);
  expectNew();
  if (text) send(`POST ${editor.dataset.card}/texts`, { body: { text }, text });
}

/** Does what the selected element is most likely wanted for. */
function openSelected() {
  const selector = { text: "[data-edit=text-sheet]", placeholder: "[data-replace]", photo: "[data-crop-mode]" }[
    selected()?.dataset.kind ?? ""
  ];
  if (selector) find(`#element-tools ${selector}`, HTMLElement).click();
}

on("click", "[data-add-photo], [data-replace]", (button) => {
  picker.multiple = button.hasAttribute("data-add-photo");
  pickerTarget = picker.multiple ? `${editor.dataset.card}/photos` : `${selectedURL()}/photo`;
  picker.value = "";
  picker.click();
});
picker.addEventListener("change", () => upload(picker.files ?? [], pickerTarget || undefined));

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  take(event.dataTransfer);
});
document.addEventListener("paste", (event) => document.querySelector("dialog[open]") || take(event.clipboardData));

on("click", "[data-raise]", (button) =>
  send(`POST ${selectedURL()}/raise`, { body: { by: Number(button.dataset.raise) } }),
);
on("click", "[data-duplicate]", () => {
  expectNew();
  send(`POST ${selectedURL()}/duplicate`);
});
on("click", "#sticker-sheet [data-intent]", expectNew);
on("submit", "#new-text-sheet form", expectNew);
on("click", "[data-crop-mode]", () => select(selected(), !isCropping()));

for (const type of ["input", "change"]) {
  zoom.addEventListener(type, () => {
    const element = selected();
    if (!element) return;
    const crop = { ...cropOf(element), zoom: zoom.valueAsNumber };
    if (type === "input") showCrop(element, crop);
    else save(element, { crop });
  });
}

stage.addEventListener("keepsake:tapped", () => {
  const id = selected()?.id ?? "";
  if (lastTap.id === id && Date.now() - lastTap.time < 400)
    stage.addEventListener("click", openSelected, { once: true });
  lastTap = { time: Date.now(), id };
});
stage.addEventListener(
  "focusin",
  ({ target }) => target instanceof Element && target.matches("[data-element]:focus-visible") && select(target),
);
stage.addEventListener("keydown", (event) => {
  if (!selected() || !["Enter", "Delete", "Backspace", "Escape"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Enter") openSelected();
  else if (event.key === "Escape") select(null);
  else find("#element-tools [data-delete]", HTMLElement).click();
});

document.addEventListener("keepsake:updated", () => {
  const added = before && [...stage.querySelectorAll("[data-element]")].findLast(({ id }) => !before?.has(id));
  if (!added) return;
  before = undefined;
  select(added);
});

const shareButton = find("#share", HTMLElement);
shareButton.hidden = !navigator.canShare?.({ files: [new File([], "card.jpg", { type: "image/jpeg" })] });
shareButton.addEventListener("click", () => share(`${editor.dataset.card}/render/jpg`));
