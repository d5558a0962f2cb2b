import type { JSX } from 'preact';
import { Icon } from '../../Icon';
import { SideBySideBar } from '../compare/SideBySideBar';
import type { PageProps } from '../page';
import { Button } from './Button';

/** What stands between the toolbar and the board when something is wrong. */
export function Banners({ page: { host, other }, state: { ruleTrouble, notice } }: PageProps): JSX.Element {
  const offeredRule = notice?.offeredRule;
  return (
    <div class="banners">
      {other && <SideBySideBar other={other} />}
      {ruleTrouble && (
        <div class="warning">
          <Icon name="warning" />
          <p role="alert">{ruleTrouble.text}</p>
          {ruleTrouble.remedy === 'openRuleFile' && (
            <Button label="Open rule file" onPress={() => host.send({ type: 'openRuleFile' })} />
          )}
          {ruleTrouble.remedy === 'openRuleFolders' && (
            <Button label="Rule folders" onPress={() => host.send({ type: 'openRuleFolders' })} />
          )}
        </div>
      )}
      {notice && notice.kind !== 'remark' && (
        <div class="warning">
          <Icon name="warning" />
          <p role="alert">{notice.text}</p>
          {offeredRule && host.allows('setUp') && (
            <Button label="Switch rule" onPress={() => host.send({ type: 'setRule', rule: offeredRule })} />
          )}
          <Button label="Dismiss" icon="close" compact onPress={() => host.send({ type: 'dismiss' })} />
        </div>
      )}
    </div>
  );
}
