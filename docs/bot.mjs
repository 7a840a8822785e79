// A bot for the Nutcracker battle. It plays the Mice with one idea: everyone at Clara.
// node bot.mjs [the server's address]
const server = (process.argv[2] ?? 'http://127.0.0.1:1755').replace(/\/$/, '');

async function call(path, token, body) {
  const response = await fetch(`${server}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

let orderedIn = 0;

/** The view offers all that may be done, so a bot needs no rules. Nothing here means "ask for a hint". */
function choose({ clara, offers, turn }) {
  const wanted = clara === 'captive' ? 'guard-clara' : 'at-clara';
  const order = offers.orders.find(({ action }) => action.order === wanted);
  if (!order || orderedIn === turn) return offers.finish?.action;
  orderedIn = turn;
  return order.action;
}

const table = await call('tables', null, { scenario: 'nutcracker', seats: [{ name: 'toys', computer: 'gentle' }] });
const { token } = table.seats.find(({ name }) => name === 'mice');
const path = `tables/${table.id}`;
console.log(`Watch at ${server}/#/join/${table.id}/${table.watch}`);

let page = await call(path, token);
while (!page.result) {
  if (page.prompt) {
    const action = choose(page.view) ?? (await call(`${path}/hint`, token)).action;
    page = await call(`${path}/actions`, token, { prompt: page.prompt.id, key: crypto.randomUUID(), action });
  } else {
    // The socket at `/live` would push the next page instead.
    await new Promise((resolve) => setTimeout(resolve, 50));
    page = await call(path, token);
  }
}
console.log(page.result.text);
