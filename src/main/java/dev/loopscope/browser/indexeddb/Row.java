package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.JsValue;
import dev.loopscope.web.messaging.Clone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored record.
 *
 * @param generatedAt where a generated key goes in each copy that is read
 * @param listings its places in the store and its indexes
 */
record Row(Key key, Clone value, @Nullable KeyPath generatedAt, List<Listing> listings) {
    record Listing(Rows rows, Position position) {}

    /** A copy in the running realm. */
    JsValue read() {
        JsValue copy = value.read();
        if (generatedAt != null) {
            generatedAt.inject(copy, key.toJs());
        }
        return copy;
    }

    void list() {
        listings.forEach(listing -> listing.rows.put(listing.position, this));
    }

    void unlist() {
        listings.forEach(listing -> listing.rows.remove(listing.position));
    }
}
