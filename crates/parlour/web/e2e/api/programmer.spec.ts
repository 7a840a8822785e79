/** What a programmer relies on: the example bot, and an API description that is true. */
import { Ajv2020 } from 'ajv/dist/2020.js';
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test, tokenOf, type Api } from '../support';

const BOT = fileURLToPath(new URL('../../../../../docs/bot.mjs', import.meta.url));

test('the example bot plays a battle to its end', async ({ api }) => {
  const { stdout } = await promisify(execFile)(process.execPath, [BOT, api.url]);
  const [invitation, ending] = stdout.trim().split('\n');
  const [id, token] = invitation.split('/').slice(-2);
  expect((await api.call(`tables/${id}`, token)).result.text).toBe(ending);
});

interface Operation {
  operationId: string;
  security: object[];
  requestBody?: { content: object };
  responses: Record<string, { content: object }>;
}

/** A client that knows only the description, and holds each request and reply to it. */
async function described(api: Api) {
  const document = await api.call('openapi.json');
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, 'api');
  const operations = Object.entries<Record<string, Operation>>(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
  const unused = new Set(operations.map(({ operationId }) => operationId));
  expect(unused.size, 'each operation has a name of its own').toBe(operations.length);

  const faults = (at: string[], value: unknown) => {
    const pointer = [...at, 'content', 'application/json', 'schema'].map((part) => part.replaceAll('/', '~1'));
    const validate = ajv.getSchema(`api#/paths/${pointer.map(encodeURIComponent).join('/')}`);
    if (!validate) throw new Error(`Nothing describes ${at}.`);
    return validate(value) ? null : validate.errors;
  };

  async function call(name: string, params: Record<string, unknown> = {}, body?: unknown) {
    const operation = operations.find(({ operationId }) => operationId === name);
    if (!operation) throw new Error(`No operation is called ${name}.`);
    const { path, method, security, requestBody } = operation;
    unused.delete(name);
    if (requestBody && 'application/json' in requestBody.content) {
      expect(faults([path, method, 'requestBody'], body), `${name} ${JSON.stringify(body)}`).toBeNull();
    }
    const response = await fetch(api.url + path.slice(1).replace(/\{(\w+)\}/g, (_, part) => String(params[part])), {
      method,
      headers: security.some((scheme) => 'token' in scheme) ? { Authorization: `Bearer ${params.token}` } : {},
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const status = response.ok ? '200' : 'default';
    if ('text/*' in operation.responses[status].content) return response.text();
    const reply = await response.json();
    expect(faults([path, method, 'responses', status], reply), `the reply to ${name}`).toBeNull();
    if (!response.ok && !params.mayFail) throw new Error(`${name}: ${reply.error}`);
    return reply;
  }
  return { call, faults, unused };
}

/** A small class: two people in a team, their held words, and a poll that is not there. */
async function withPeople(call: Awaited<ReturnType<typeof described>>['call']) {
  const table = await call('makeTable', {}, { scenario: 'dresden', players: 2, door: 'open' });
  const { id, code } = table;
  const [host, referee] = [table.host, tokenOf(table, 'referee')].map((token) => ({ id, token }));
  await call('doorway', { code });
  const screen = await call('joinAsScreen', {}, { code });
  const ann = await call('join', {}, { code, name: 'Ann', seat: 'player1' });
  await call('join', {}, { code, name: 'Bo' });
  await call('setDoor', host, { door: 'knock' });
  await call('admitAll', host);
  await call('dealTeams', host, {});
  await call('dealParts', host);
  await call('talkToTeam', ann, { text: 'Shall we?' });
  await call('changeDraft', ann, { name: 'text', base: '', text: 'Balbi waits', key: 'draft' });
  await call('countVotes', { ...ann, mayFail: true });

  await call('setControls', host, { hold: true });
  for (const text of ['Good evening', 'Good night'])
    await call('act', ann, { key: text, action: { type: 'say', text } });
  const { held, members } = await call('people', referee);
  await call('judgeHeld', { ...referee, held: held[0].id }, { approve: true });
  await call('withdrawHeld', { ...ann, held: held[1].id });
  await call('said', referee);
  await call('hide', referee, { text: 'Good evening' });
  await call('contributions', referee);

  await call('setSchedule', host, { seconds: 172_800 });
  await call('setStanding', ann, { standing: 'computer' });
  expect((await call('subscribe', { ...ann, mayFail: true })).error).toMatch(/--ntfy/);
  await call('unsubscribe', ann);
  await call('endSchedule', host);

  const bo = { ...host, member: members.at(-1).id };
  await call('setMember', bo, { muted: true });
  await call('removeMember', bo);
  await call('revokeToken', host, { token: screen.token });
  await call('revokeSpectators', host);
}

test('every route takes and gives what the OpenAPI description says', async ({ api }) => {
  const { call, faults, unused } = await described(api);
  for (const name of ['health', 'server', 'openapi', 'network']) await call(name);
  await call('setNetwork', {}, { open: false });

  for (const { name, game } of await call('listScenarios')) {
    expect(await call('rulebook', { game })).toMatch(/^# /);
    const { draft } = await call('readDraft', {}, await call('scenarioFile', { name }));
    const { text } = await call('writeDraft', {}, draft);
    await call('draftReference', {}, draft);
    if (game === 'matrix') await call('importCast', {}, { draft, text: 'name,description\nA clerk,Copies things' });
    const request = { text, settings: game === 'matrix' ? { turns: name === 'dresden' ? 2 : 1 } : { turn_limit: 6 } };
    await call('describeScenario', {}, request);

    const table = await call('makeTable', {}, request);
    const host = { id: table.id, token: table.host };
    expect((await call('record', { ...host, mayFail: true })).kind).toBe('untimely');
    // The story's chapters use nothing that the other battles do not.
    if (name.startsWith('chapter-')) continue;
    while (!(await call('page', host)).result) {
      for (const { token } of table.seats) {
        const seat = { id: table.id, token };
        if (!(await call('page', seat)).prompt) continue;
        const { prompt, action } = await call('hint', seat);
        await call('preview', { ...seat, mayFail: true }, { action });
        await call('act', seat, { prompt, key: randomUUID(), action });
      }
    }
    for (const past of ['log', 'replay', 'luck', 'tableScenario']) await call(past, host);
    await call('watchRecord', {}, await call('record', host));
    await call('playAgain', host, {});
    await call('deleteTable', host);
  }

  const table = await call('makeTable', {}, { scenario: 'nutcracker' });
  const host = { id: table.id, token: tokenOf(table, 'host'), seat: 1, role: 'clara' };
  await call('moveRole', host, { seat: 'A child' });
  await call('setTimer', host, { turn_seconds: 600 });
  await call('seatComputer', host, { level: 'quick' });
  for (const name of ['reissueSeat', 'inviteSpectator']) await call(name, host);

  expect((await call('saveGame', { ...host, mayFail: true })).error).toBeTruthy();
  expect((await call('picture', { ...host, name: 'none', mayFail: true })).error).toMatch(/no such/);
  await withPeople(call);

  const study = await call('startStudy', {}, { scenario: 'nutcracker', games: 2 });
  await expect.poll(async () => (await call('study', study)).over).toBe(true);
  await call('watchStudyGame', study, { game: 1 });
  for (const name of ['studyCsv', 'stopStudy']) await call(name, study);

  expect([...unused], 'routes that were not tried').toEqual(['live']);
  const nonsense = { key: 'k', action: { type: 'move', figures: 'all' } };
  expect(faults(['/api/tables/{id}/actions', 'post', 'requestBody'], nonsense)).not.toBeNull();
});
