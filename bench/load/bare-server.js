// The yardstick: Fastify parsing a JSON body and answering with JSON, and nothing else.
import Fastify from 'fastify';

const [port, reply] = [Number(process.argv[2]), JSON.parse(process.argv[3])];
await Fastify()
  .post('/*', async () => reply)
  .listen({ host: '127.0.0.1', port });
process.send('listening');
