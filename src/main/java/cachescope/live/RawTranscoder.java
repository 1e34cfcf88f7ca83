package cachescope.live;

import cachescope.system.model.Value;
import net.rubyeye.xmemcached.transcoders.CachedData;
import net.rubyeye.xmemcached.transcoders.PrimitiveTypeTranscoder;

/**
 * Passes bytes and flags as they are. The client's own default would take some flags as an order to
 * deserialise Java objects from whatever the server holds.
 */
final class RawTranscoder extends PrimitiveTypeTranscoder<Value> {
  @Override
  public CachedData encode(Value value) {
    return new CachedData(value.flags(), value.bytes());
  }

  @Override
  public Value decode(CachedData data) {
    return new Value(data.getData(), data.getFlag());
  }
}
