/** Real touches. Each call lists every finger that is down. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    land: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    lift: () => send("touchEnd", []),
  };
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
