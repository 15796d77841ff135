/** Holds back every chunk but the first that a page asks for, which paints the price. Gives the function that lets them come. */
export async function holdView(page) {
  const held = [];
  let isFirst = true;
  await page.route('**/chunks/*', (route) => {
    if (!isFirst) return held.push(route);
    isFirst = false;
    return route.continue();
  });
  return async () => {
    await page.route('**/chunks/*', (route) => route.continue());
    for (const route of held.splice(0)) await route.continue();
  };
}

/** Waits until the element's view has taken the place of its placeholder, if it had one. */
export const takenOver = (page) =>
  page.waitForFunction(() => {
    const { children } = document.querySelector('baodan-checkout, baodan-offer').shadowRoot;
    return children.length === 1 && children[0].matches('.view');
  });
