// The words in which a page tells the webview shell whether it has the keyboard. Neither game sees them.

export const FOCUSED = 'focused';
export const BLURRED = 'blurred';
/** The shell sends this, and the page answers with one of the two above. */
export const ASK_FOCUS = 'askFocus';
