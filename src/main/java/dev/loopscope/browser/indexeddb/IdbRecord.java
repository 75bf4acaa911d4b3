package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;

/** IDBRecord: one result of {@code getAllRecords}. */
final class IdbRecord extends HostObject {
    static final HostClass<IdbRecord> CLASS =
            HostClass.of("IDBRecord", IdbRecord.class, null, members -> members.getter("key", record -> record.key)
                    .getter("primaryKey", record -> record.primaryKey)
                    .getter("value", record -> record.value));

    private final JsValue key;
    private final JsValue primaryKey;
    private final JsValue value;

    IdbRecord(Rows.Hit hit) {
        this.key = hit.key();
        this.primaryKey = hit.primaryKey();
        this.value = hit.value();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
