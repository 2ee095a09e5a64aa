// Loaded into each server, which then tells the benchmark how much CPU it has used.
process.on('message', () => process.send(process.cpuUsage()));
process.channel?.unref();
