package dev.loopscope.browser.page.input;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.web.files.FileList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The text that a paste carries. */
final class DataTransfer extends HostObject {
    static final HostClass<DataTransfer> CLASS = HostClass.of(
            "DataTransfer", DataTransfer.class, null, members -> members.constructor(0, call -> new DataTransfer())
                    .getter("types", transfer -> List.copyOf(transfer.data.keySet()))
                    .getter("files", transfer -> new FileList())
                    .query("getData", 1, (transfer, call) -> transfer.data.getOrDefault(formatOf(call), ""))
                    .action("setData", 2, (transfer, call) -> transfer.data.put(formatOf(call), call.text(1)))
                    .action("clearData", 0, (transfer, call) -> transfer.data
                            .keySet()
                            .removeIf(format -> call.count() == 0 || format.equals(formatOf(call)))));

    private static final String PLAIN_TEXT = "text/plain";

    private final Map<String, String> data = new LinkedHashMap<>();

    static DataTransfer of(String text) {
        DataTransfer transfer = new DataTransfer();
        transfer.data.put(PLAIN_TEXT, text);
        return transfer;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static String formatOf(Call call) {
        String format = call.text(0).toLowerCase(Locale.ROOT);
        return format.equals("text") ? PLAIN_TEXT : format;
    }
}
