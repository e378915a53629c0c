// Usage: node nest.mjs express|fastify. Decorators are called by hand, so that this needs no compiler.
import "reflect-metadata";
import { Controller, Get, Module, Post, UseGuards } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import { ExpressAdapter } from "@nestjs/platform-express";
import { FastifyAdapter } from "@nestjs/platform-fastify";
import shared from "./shared.cjs";

const { announce, read, write } = shared;

class Users {
  async find() {
    await read("users");
  }
  async add() {
    await write("users");
  }
  fail() {
    throw new Error("no");
  }
}
const decorate = (method, ...decorators) => {
  Reflect.decorate(decorators, Users.prototype, method, Object.getOwnPropertyDescriptor(Users.prototype, method));
};
decorate("find", Get(":id"));
decorate("add", Post(), UseGuards({ canActivate: () => read("sessions").then(() => true) }));
decorate("fail", Get(":id/fails"));
Controller("users")(Users);

class Root {}
Module({ controllers: [Users] })(Root);

const adapter = process.argv[2] === "fastify" ? new FastifyAdapter() : new ExpressAdapter();
const app = await NestFactory.create(Root, adapter, { logger: false });
app.setGlobalPrefix("api");
await app.listen(0, "127.0.0.1");
announce(app.getHttpServer());
