import type { JSX } from 'preact';

/** A codicon. It is decoration: the control around it carries the name. */
export function Icon({ name }: { readonly name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}
