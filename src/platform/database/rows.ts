import { Column, DeleteDateColumn, Entity, PrimaryColumn } from 'typeorm';

// The tables beside the log. The log's own are read and written in plain SQL, in src/log.

@Entity('campaigns')
export class CampaignRow {
  @PrimaryColumn('uuid')
  id!: string;

  @Column({ type: 'bytea' })
  secret!: Buffer;

  /** A fork or an import that is not whole yet. It is not listed, and has no token. */
  @Column({ type: 'boolean', default: false })
  arriving!: boolean;

  @Column({ type: 'uuid', name: 'forked_from', nullable: true })
  forkedFrom?: string | null;

  @Column({ type: 'uuid', name: 'app_id', nullable: true })
  app?: string | null;

  /** The GM's seat that its app acts as. */
  @Column({ type: 'text', name: 'app_seat', nullable: true })
  appSeat?: string | null;

  @Column({ type: 'text', name: 'external_id', nullable: true })
  externalId?: string | null;

  /** The Idempotency-Key of the request that made it, after the name of whoever sent that. */
  @Column({ type: 'text', name: 'idempotency_key', nullable: true })
  key?: string;

  @Column({ type: 'text', nullable: true })
  fingerprint?: string;

  @Column({ type: 'timestamptz', name: 'created_at', insert: false })
  createdAt!: Date;

  /** Set while its rows are being removed. TypeORM leaves such a campaign out of all that it finds. */
  @DeleteDateColumn({ type: 'timestamptz', name: 'deleted_at' })
  deletedAt?: Date;
}

@Entity('tokens')
export class TokenRow {
  @PrimaryColumn('uuid', { name: 'campaign_id' })
  campaign!: string;

  @PrimaryColumn('text')
  hash!: string;

  @Column('text')
  seat!: string;
}

@Entity('apps')
export class AppRow {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  /** With the admin key, it gives a repeated request the same token. */
  @Column({ type: 'bytea' })
  secret!: Buffer;

  @Column({ type: 'text', name: 'token_hash' })
  tokenHash!: string;

  /** Of the tokens that were replaced, so that no repeat brings one back. */
  @Column({ type: 'text', name: 'ended_hashes', array: true, insert: false })
  endedHashes!: string[];

  @Column({ type: 'text', name: 'idempotency_key', nullable: true })
  key?: string | null;

  @Column({ type: 'timestamptz', name: 'created_at', insert: false })
  createdAt!: Date;
}

/** How a webhook's last try went. */
export interface WebhookResult {
  at: string;
  ok: boolean;
  status?: number;
  error?: string;
  ms?: number;
}

@Entity('webhooks')
export class WebhookRow {
  @PrimaryColumn('uuid', { name: 'campaign_id' })
  campaign!: string;

  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  url!: string;

  @Column({ type: 'text', nullable: true })
  seat?: string | null;

  /** A GM's seat, or an app. The hook ends with it. */
  @Column({ type: 'text', name: 'made_by' })
  madeBy!: string;

  @Column('text')
  format!: 'json' | 'discord' | 'slack';

  /** It signs every delivery, so it is kept as it is. */
  @Column('text')
  secret!: string;

  @Column({ type: 'text', name: 'idempotency_key', nullable: true })
  key?: string | null;

  @Column({ type: 'text', nullable: true })
  fingerprint?: string | null;

  @Column({ type: 'timestamptz', name: 'created_at', insert: false })
  createdAt!: Date;

  /** Its cursor: nothing up to this seq is still to be sent. */
  @Column({ type: 'integer', name: 'after_seq' })
  after!: number;

  /** Of the next command, if that takes several messages. */
  @Column({ type: 'integer', name: 'parts_sent', insert: false })
  partsSent!: number;

  /** Whom its last delivery said that the table waits on. */
  @Column({ type: 'text', array: true })
  awaited!: string[];

  @Column({ type: 'integer', insert: false })
  failures!: number;

  @Column({ type: 'json', name: 'last_result', nullable: true })
  last?: WebhookResult | null;

  /** No instance takes it before then: the end of a lease, or of a pause. It is null once the hook has stopped. */
  @Column({ type: 'timestamptz', name: 'due_at', nullable: true, insert: false })
  dueAt?: Date | null;

  @Column({ type: 'uuid', nullable: true })
  lease?: string | null;
}

@Entity('admin_key')
export class AdminKeyRow {
  @PrimaryColumn('text')
  key!: string;
}
