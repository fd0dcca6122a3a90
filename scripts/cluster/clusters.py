"""The three places where shards run: a given scheduler, this machine, and Slurm."""

# Dask leaves its constructors without annotations.
# mypy: allow-untyped-calls

from __future__ import annotations

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from multiprocessing import resource_tracker
from typing import Any

import dask
import slurm
from console import RunError, say
from distributed import Client, LocalCluster, Scheduler, Security
from results import Results

CONNECT_SECONDS = 20
# Dask always opens a port for HTTP, which TLS does not guard. Ours stay on loopback.
HTTP_ADDRESS = "127.0.0.1:0"
SETTINGS = {
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    # No shard waits behind a running one while another worker could take it.
    "distributed.scheduler.worker-saturation": 1.0,
}


def temporary_security() -> Security:
    """A key for this run alone. Whoever can talk to a scheduler can run code as its user."""
    try:
        security: Security = Security.temporary()
    except ImportError as error:
        raise RunError("TLS needs `cryptography`; install the driver's requirements.txt") from error
    return security


async def connect_to_given(options: argparse.Namespace, stack: AsyncExitStack) -> Client:
    """Reach a running scheduler, with the TLS settings of the user's Dask configuration."""
    client: Client = await stack.enter_async_context(
        Client(options.scheduler, timeout=CONNECT_SECONDS, asynchronous=True)
    )
    if not (options.scheduler.startswith("tls://") or client.security.require_encryption):
        say(f"warning: {options.scheduler} has no TLS: whoever reaches it can run code there")
    if not await client.nthreads():
        say(f"waiting for a worker to join {options.scheduler}")
    return client


async def start_local(options: argparse.Namespace, stack: AsyncExitStack) -> Client:
    """Start workers on loopback. Each has a nanny, which restarts it if it dies."""
    # Python's tracker of semaphores must outlive a hangup, as it does SIGINT and SIGTERM.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    resource_tracker.ensure_running()
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    cluster = await stack.enter_async_context(
        LocalCluster(
            n_workers=options.local,
            threads_per_worker=1,
            host="127.0.0.1",
            security=temporary_security(),
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": HTTP_ADDRESS},
            silence_logs=logging.CRITICAL,
            asynchronous=True,
        )
    )
    client: Client = await stack.enter_async_context(Client(cluster, asynchronous=True))
    return client


async def start_for_slurm(
    options: argparse.Namespace, stack: AsyncExitStack
) -> tuple[Client, Scheduler]:
    """Start a scheduler that Slurm's nodes can reach."""
    slurm.check(options)
    interface = options.interface or slurm.setting("interface")
    security = temporary_security()
    scheduler = await stack.enter_async_context(
        Scheduler(
            interface=interface,
            port=0,
            protocol="tls",
            security=security,
            dashboard=False,
            dashboard_address=HTTP_ADDRESS,
            # A long shard outlasts many jobs. The queue decides when to give up.
            allowed_failures=sys.maxsize,
        )
    )
    where = f"interface {interface}" if interface else "every interface (see --interface)"
    say(f"listening at {scheduler.address}, on {where}, only to holders of this run's TLS key")
    client = Client(scheduler.address, security=security, asynchronous=True)
    return await stack.enter_async_context(client), scheduler


async def first_of(*works: Coroutine[Any, Any, object]) -> None:
    """Run all until one returns or raises, and then stop the others."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


async def run(options: argparse.Namespace, results: Results, stop: asyncio.Event) -> None:
    """Collect the results, unless `stop` is set first, and close whatever was started.

    Stopping never interrupts the starting or the closing of a cluster.
    """
    # Dask logs a traceback for each mishap that the driver reports in a line.
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    with dask.config.set(SETTINGS):
        async with AsyncExitStack() as stack:
            if options.slurm:
                client, scheduler = await start_for_slurm(options, stack)
                queue = await stack.enter_async_context(slurm.open_queue(options, scheduler))
                await first_of(stop.wait(), results.collect(client), queue.keep(results))
            elif options.local:
                client = await start_local(options, stack)
                await first_of(stop.wait(), results.collect(client))
            else:
                client = await connect_to_given(options, stack)
                await first_of(stop.wait(), results.collect(client))
