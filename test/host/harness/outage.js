/** Fails a page's requests whose address matches, `times` times or until `end()`. `failed` lists their addresses. */
export async function failRequests(page, pattern, times = Infinity) {
  const failed = [];
  const handle = (route) => {
    if (failed.length >= times) return route.continue();
    failed.push(route.request().url());
    return route.abort();
  };
  await page.route(pattern, handle);
  return { failed, end: () => page.unroute(pattern, handle) };
}
