package dev.loopscope.service.http;

import dev.loopscope.sandbox.Client;
import jakarta.servlet.ServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** What one request holds of the {@link HeapBudget}. Small bodies and answers are free, and never wait. */
public final class HeapShare implements AutoCloseable {
    public static final int FREE_BYTES = 16 << 10;

    static final String ATTRIBUTE = HeapShare.class.getName();

    private final HeapBudget budget;
    private final List<byte[]> answers = new ArrayList<>();
    private String client = "";
    private int bodyBytes;
    private boolean crowdedItself;
    private boolean closed;

    HeapShare(HeapBudget budget) {
        this.budget = budget;
    }

    public static HeapShare of(ServletRequest request) {
        return (HeapShare) Objects.requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /** Names the client against whose share an upload counts. */
    public void belongsTo(String clientId) {
        client = clientId;
    }

    UploadRoom.Upload openUpload() {
        return budget.uploads.open(client);
    }

    /** Waits until a posted or saved text of this size may be read. A request keeps the room of its largest. */
    public void awaitRoomForBody(int bytes) {
        if (bytes > Math.max(FREE_BYTES, bodyBytes)) {
            // Requests that waited while they held room could wait for each other.
            releaseBody();
            budget.bodies.take(bytes);
            bodyBytes = bytes;
        }
    }

    /** Counts an answer until it is released or the request ends. Any thread may call it. False means drop it. */
    public boolean tryHold(byte[] answer) {
        return tryHold(answer, false);
    }

    /** Like {@link #tryHold}, for the answer that is written next. The request's later answers do not count against it. */
    public boolean tryHoldNext(byte[] answer) {
        return tryHold(answer, true);
    }

    /** True if an answer was dropped because this request's other answers fill the budget, so that a retry cannot help. */
    public boolean hasCrowdedItself() {
        synchronized (answers) {
            return crowdedItself;
        }
    }

    public void release(byte[] answer) {
        synchronized (answers) {
            if (answers.remove(answer)) {
                budget.release(answer);
            }
        }
    }

    /** Makes another form of an answer when there is room to parse it, and holds that form in its place. */
    public byte[] convert(byte[] answer, UnaryOperator<byte[]> conversion) {
        boolean isLarge = answer.length > FREE_BYTES;
        if (isLarge) {
            budget.conversions.take(answer.length);
        }
        try {
            byte[] converted = conversion.apply(answer);
            release(answer);
            if (!tryHold(converted)) {
                throw Problem.busy(Client.NO_ROOM);
            }
            return converted;
        } finally {
            if (isLarge) {
                budget.conversions.giveBack(answer.length);
            }
        }
    }

    @Override
    public void close() {
        releaseBody();
        synchronized (answers) {
            closed = true;
            answers.forEach(budget::release);
            answers.clear();
        }
    }

    private boolean tryHold(byte[] answer, boolean isNext) {
        if (answer.length <= FREE_BYTES) {
            return true;
        }
        synchronized (answers) {
            long ownBytes =
                    answers.stream().distinct().mapToLong(held -> held.length).sum();
            if (!closed && budget.tryHold(answer, isNext ? ownBytes : 0)) {
                return answers.add(answer);
            }
            crowdedItself |= !budget.fits(answer, ownBytes);
            return false;
        }
    }

    private void releaseBody() {
        if (bodyBytes > 0) {
            budget.bodies.giveBack(bodyBytes);
            bodyBytes = 0;
        }
    }
}
