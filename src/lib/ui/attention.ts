// Scrolling or focus within a frame also moves the page that holds it.

/** In a host's page. frame.head.ts sets the mark. */
export const isEmbedded = (): boolean => 'embedded' in document.documentElement.dataset;

/** False in a host's page until someone uses the frame. */
export const mayTakeAttention = (): boolean => !isEmbedded() || document.hasFocus();

export function bringIntoView(
  element?: Element | null,
  block: ScrollLogicalPosition = 'nearest',
): void {
  if (mayTakeAttention()) element?.scrollIntoView({ block });
}
