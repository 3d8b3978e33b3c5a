// Scrolling or focus within a frame also moves the page that holds it.

/** False in another site's page until someone uses the frame. frame.head.ts sets the mark. */
export const mayTakeAttention = (): boolean =>
  !('embedded' in document.documentElement.dataset) || document.hasFocus();

export function bringIntoView(
  element?: Element | null,
  block: ScrollLogicalPosition = 'nearest',
): void {
  if (mayTakeAttention()) element?.scrollIntoView({ block });
}
