import type { JSX } from 'preact';
import { Icon } from '../../Icon';

interface Props {
  readonly label: string;
  readonly onPress: () => void;
  readonly icon?: string;
  /** Shows the icon alone. */
  readonly compact?: boolean;
  /** Has no background until it is pointed at. */
  readonly quiet?: boolean;
  readonly enabled?: boolean;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  /** A tooltip. */
  readonly hint?: string;
}

/** A button that is not enabled keeps the focus, and still reports a press: the host knows best what is allowed now. */
export function Button({
  label,
  onPress,
  icon,
  compact,
  quiet,
  enabled = true,
  primary,
  pressed,
  hint,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={compact || quiet || pressed !== undefined ? 'quiet' : primary ? 'primary' : undefined}
      title={hint ?? (compact ? label : undefined)}
      aria-label={compact ? label : undefined}
      aria-disabled={!enabled}
      aria-pressed={pressed}
      onClick={onPress}
    >
      {icon && <Icon name={icon} />}
      {!compact && label}
    </button>
  );
}
