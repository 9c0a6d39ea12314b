// A script or a style sheet that the network drops would leave the page blank, or bare, for good.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement || target instanceof HTMLLinkElement) || target.matches("[rel=icon]")) return;
    // A reload while the server is away would end on the browser's own error page.
    const retry = () =>
      fetch(location.pathname).then(
        ({ ok }) => (ok ? location.reload() : setTimeout(retry, 2000)),
        () => setTimeout(retry, 2000),
      );
    setTimeout(retry, 1000);
  },
  true,
);
