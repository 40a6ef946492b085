import { type Fields, isFields } from './messages.ts';

/** Gives the page the host's theme, for `light-dark()` and `[data-theme]`, and its CSS variables. */
export function applyHostStyles({ theme, styles }: Fields): void {
  const { dataset, style } = document.documentElement;
  if (theme === 'light' || theme === 'dark') {
    dataset.theme = theme;
    style.colorScheme = theme;
  }
  const variables = isFields(styles) && isFields(styles.variables) ? styles.variables : {};
  for (const [name, value] of Object.entries(variables))
    if (name.startsWith('--') && typeof value === 'string') style.setProperty(name, value);
}

/** Reports the page's height now and when it changes, until the returned function is called. */
export function watchHeight(report: (height: number) => void): () => void {
  const page = document.documentElement;
  let last: number | undefined;
  const observer = new ResizeObserver(() => {
    // A page that fills its frame would otherwise report the frame's height, and never shrink.
    const { height: own } = page.style;
    page.style.height = 'max-content';
    const height = Math.ceil(page.getBoundingClientRect().height);
    page.style.height = own;
    if (height !== last) report(height);
    last = height;
  });
  observer.observe(page);
  observer.observe(document.body);
  return () => observer.disconnect();
}
