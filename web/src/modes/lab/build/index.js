/** @param {import("../../../shell/modes.js").Page} page */
export async function mount(page) {
  page.root.append(page.address);
}
