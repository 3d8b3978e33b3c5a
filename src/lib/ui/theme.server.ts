// For files that cannot read a style sheet: the manifest, the icon, and drawings to download.
import theme from './theme.css?raw';

/** The value that theme.css gives a custom property. */
export function themeValue(name: string, scheme: 'light' | 'dark' = 'light'): string {
  const [, light, dark, only] =
    new RegExp(`${name}: (?:light-dark\\((#\\w+), (#\\w+)|([^;]+))`).exec(theme) ?? [];
  const value = { light, dark }[scheme] ?? only;
  if (!value) throw new Error(`The theme has no ${name}.`);
  return value;
}

/** The text, with the theme's value in place of each `var(--name)`. */
export function withThemeValues(text: string, scheme?: 'light' | 'dark'): string {
  return text.replace(/var\((--[\w-]+)\)/g, (_, name) => themeValue(name, scheme));
}
