import { serverInfo } from '../../../api/lobby';
import { invitationBase } from './address';

type Reach = ReturnType<typeof invitationBase>;

let asking: Promise<Reach> | undefined;

/** Asks the server where others can reach it: once for all the links on show, and again for the next lot. */
export function reach(): Promise<Reach> {
  return (asking ??= serverInfo().then((answer) => {
    asking = undefined;
    return invitationBase(answer.ok ? answer.value.address : null, location.href);
  }));
}
