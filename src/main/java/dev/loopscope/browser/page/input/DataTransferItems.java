package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Unsupported;
import java.util.List;

/** <a href="https://html.spec.whatwg.org/#the-datatransferitemlist-interface">A transfer's texts</a> as a list. */
final class DataTransferItems extends HostObject implements HostObject.Indexed {
    static final HostClass<DataTransferItems> CLASS =
            HostClass.of("DataTransferItemList", DataTransferItems.class, null, members -> members.getter(
                            "length", DataTransferItems::length)
                    .method("add", 1, DataTransferItems::add)
                    .action("clear", 0, (items, call) -> items.transfer.data.clear())
                    .arrayMethods("values"));

    static final HostClass<Item> ITEM =
            HostClass.of("DataTransferItem", Item.class, null, members -> members.getter("kind", item -> "string")
                    .getter("type", item -> item.type)
                    .query("getAsFile", 0, (item, call) -> null)
                    .action("getAsString", 1, Item::deliver));

    private final DataTransfer transfer;

    DataTransferItems(DataTransfer transfer) {
        this.transfer = transfer;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int length() {
        return transfer.data.size();
    }

    @Override
    public Object item(int index) {
        String type = List.copyOf(transfer.data.keySet()).get(index);
        return new Item(type, transfer.get(type));
    }

    private Item add(Call call) {
        if (call.count() < 2) {
            throw Unsupported.use(Window.of(call.realm()), "a file in a DataTransfer");
        }
        Item item = new Item(Names.lower(call.text(1)), call.text(0));
        transfer.put(item.type, item.text);
        return item;
    }

    static final class Item extends HostObject {
        private final String type;
        private final String text;

        private Item(String type, String text) {
            this.type = type;
            this.text = text;
        }

        @Override
        public HostClass<?> hostClass() {
            return ITEM;
        }

        private void deliver(Call call) {
            Window window = Window.of(call.realm());
            JsValue callback = call.callback(0);
            window.queueTask(
                    TaskSource.DOM,
                    "getAsString",
                    () -> window.runCallback(callback, () -> callback.call(JsValue.UNDEFINED, text)));
        }
    }
}
