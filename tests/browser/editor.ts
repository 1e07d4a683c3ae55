import { expect } from "./arcade.ts";

/** The editor in one page, worked as a designer does. */
export class EditorPage {
  constructor(arcade) {
    this.arcade = arcade;
    this.page = arcade.page;
    this.standing = this.page.locator(".standing");
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** The point of the window at the middle of a tile, while the view is at the level's lower-left corner. */
  async pointOf(column, row) {
    const view = await this.page.locator(".editor-view").boundingBox();
    const zoom = await this.page
      .locator("#stage canvas")
      .evaluate((canvas) => canvas.getBoundingClientRect().width / canvas.width);
    return [view.x + (column + 0.5) * 16 * zoom, view.y + view.height - (row + 0.5) * 16 * zoom];
  }

  async drag(from, to = from) {
    await this.page.mouse.move(...(await this.pointOf(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pointOf(...to)), { steps: 2 });
    await this.page.mouse.up();
  }

  /** A file's field in the text pane, which must be open. */
  async file(name) {
    await this.page.getByRole("tab", { name }).click();
    return this.page.getByRole("textbox", { name });
  }

  solved() {
    return expect(this.standing).toHaveAttribute("data-state", "solved");
  }
}
