package dev.loopscope.node.tcp;

import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;

/**
 * When something reached a socket, and which job sent it. The task that tells script is made only once the loop gets there.
 *
 * @param sender 0 if it came from outside the program
 */
record Arrival(long atPs, int sender) {
    static Arrival now(World world) {
        Agent running = world.turns().running();
        return new Arrival(world.now(), running == null ? 0 : running.currentJobId());
    }

    Job causing(Job task) {
        long sincePs = Math.min(atPs, task.queuedAtPs());
        return task.fromOutside(sincePs).readyAt(sincePs).causedBy(sender);
    }
}
