package dev.loopscope.js.costs;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Strings;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.Map;

/**
 * What a call of a host function costs before its body charges for its own work.
 *
 * <p>None is free. Unless it is listed here, it costs {@link Cost#HOST_CALL}. Each also pays for taking over the long
 * strings that it is given.
 */
public final class HostPrices {
    /** These leave V8 for much longer than a plain binding does, however small their input. */
    private static final Map<String, Cost> FLAT = Map.of(
            "TextEncoder.encode", Cost.TEXT_ENCODING,
            "TextEncoder.encodeInto", Cost.TEXT_DECODING,
            "TextDecoder.decode", Cost.TEXT_DECODING,
            "Crypto.randomUUID", Cost.RANDOM_UUID,
            "Crypto.getRandomValues", Cost.RANDOM_BYTES,
            "new Headers", Cost.WEB_OBJECT,
            "new Request", Cost.WEB_OBJECT,
            "new Response", Cost.WEB_OBJECT,
            "new AbortController", Cost.SMALL_WEB_OBJECT,
            "new URLSearchParams", Cost.SMALL_WEB_OBJECT);

    private static final int SHORTEST_CHARGED = 256;

    private HostPrices() {}

    /** The name is as "Response.json" or "new Response". */
    public static Cost of(String name) {
        return FLAT.getOrDefault(name, Cost.HOST_CALL);
    }

    public static void charge(Meter meter, Cost flat, Object[] arguments) {
        meter.charge(flat);
        for (Object argument : arguments) {
            if (argument instanceof TruffleString text && Strings.length(text) >= SHORTEST_CHARGED) {
                meter.charge(Cost.KILOBYTE_FILLED, Strings.length(text) / SHORTEST_CHARGED);
            }
        }
    }
}
