import * as vscode from 'vscode';
import { UserError } from '../../../core/common/errors';
import { CatalogueView } from '../../../core/life/gallery/CatalogueView';
import type { SessionPorts } from '../../../core/life/session/ports';
import { loadFile } from '../files/importing';
import type { Services } from '../services';
import { rootsOf } from './galleryPorts';

export function workspacePort(services: Services): SessionPorts['workspace'] {
  return {
    view: (send) => new CatalogueView(services.catalogues(), rootsOf(), 'drawer', send),
    load: async (address) => {
      const uri = vscode.Uri.parse(address);
      if (!vscode.workspace.getWorkspaceFolder(uri)) throw new UserError('that file is no longer in the workspace');
      return { ...(await loadFile(services, uri)), path: uri.path };
    },
  };
}
